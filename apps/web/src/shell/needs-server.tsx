export function NeedsServer({ title, children }: { title: string; children: string }) {
  return (
    <div className="empty">
      <h1>{title}</h1>
      <p>{children}</p>
      <p>
        Run <code>edgewise serve</code> in your project, and open the address that it prints.
      </p>
    </div>
  );
}
