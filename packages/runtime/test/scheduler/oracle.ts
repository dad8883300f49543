// Whether a run may claim success. It reads only the spec's data and what the steps and people themselves reported:
// nothing of the scheduler, the fold or the graph.

/** `reports` are `{ node, pass, instance, ok, output, checkFailed }`, in order. Returns why success would be a lie. */
export function objectionToSuccess({ nodes, edges }, reports) {
  const forward = (id) => edges.filter(({ to, loop }) => to === id && !loop);
  const stepNamed = (id) => nodes.find((step) => step.id === id);
  const latest = (id) => reports.findLastIndex(({ node }) => node === id);
  const latestAbove = (id) => Math.max(-1, ...forward(id).flatMap(({ from }) => [latest(from), latestAbove(from)]));
  const holds = ({ when }, report) => (when.check ? report.checkFailed : report.output?.[when.field] === when.equals);
  const sendsBack = (report) => edges.some((edge) => edge.loop && edge.from === report.node && holds(edge, report));

  /** The last word of each instance on one pass. */
  const lastWords = (id, pass) => [
    ...new Map(reports.filter((it) => it.node === id && it.pass === pass).map((it) => [it.instance, it])).values(),
  ];
  /** A result from before something above it was done again no longer counts. */
  const standing = (id) => (latest(id) > latestAbove(id) ? lastWords(id, reports[latest(id)].pass) : []);
  const listOf = (id) => {
    const supplier = forward(id).find(({ carries }) => carries.includes('items'));
    return supplier && (standing(supplier.from).find(({ ok }) => ok)?.output.items ?? []);
  };
  const isRoutedAround = (id) =>
    forward(id).some((edge) => {
      const results = standing(edge.from);
      return results.length === 0 ? isRoutedAround(edge.from) : edge.when && results.some((it) => !holds(edge, it));
    });

  for (const { id, optional, join = 'all', kind } of nodes) {
    const results = standing(id);
    if (results.length > 0 && join === 'all') {
      const lost = forward(id).find(({ from, carries }) => carries.length > 0 && standing(from).some((it) => !it.ok));
      if (lost && stepNamed(lost.from).kind !== 'gate') return `${id} ran without ${lost.from}`;
    }
    if (optional) continue;
    if (results.some(({ ok }) => !ok)) return `${id} is dead`;
    if (results.some(sendsBack)) return `${id} still wanted another pass`;
    const wanted = listOf(id)?.length ?? 1;
    if (results.length !== wanted && !(results.length === 0 && isRoutedAround(id)))
      return `${id} gave ${results.length} of ${wanted} results`;
    if (kind === 'gate') continue;
    for (const pass of new Set(reports.filter(({ node }) => node === id).map((report) => report.pass))) {
      const words = lastWords(id, pass);
      const isHandled = (word) => word.ok || (word.checkFailed && words.some(sendsBack));
      if (!words.every(isHandled)) return `${id} died on pass ${Number(pass)}`;
    }
  }
  return undefined;
}
