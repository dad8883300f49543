/**
 * Every view of a run leaves through here, as plain JSON data, so a caller of the library gets just what `--json`
 * prints. A rule about what may be shown belongs in this one place.
 */
export function shown<View extends object>(view: View): View {
  return JSON.parse(JSON.stringify(view)) as View;
}
