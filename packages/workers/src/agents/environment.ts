// An agent runs whatever its model asks for, so it is given only the variables that it needs. A final * is any ending.
const words = (text: string) => text.trim().split(/\s+/);

const EVERY_AGENT = words(`
  PATH HOME USER LOGNAME SHELL TERM TMPDIR TZ LANG LANGUAGE LC_* XDG_* CI NO_COLOR DBUS_SESSION_BUS_ADDRESS
  HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy
  SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS NODE_USE_SYSTEM_CA REQUESTS_CA_BUNDLE CURL_CA_BUNDLE
  JAVA_HOME GOPATH GOROOT CARGO_HOME RUSTUP_HOME NVM_DIR VOLTA_HOME PNPM_HOME PYENV_ROOT ASDF_DIR ASDF_DATA_DIR
  SYSTEMROOT COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA TEMP TMP
  EDGEWISE_TREE_*
`);

export const AWS = ['AWS_*'];
export const GOOGLE_CLOUD = words('GOOGLE_APPLICATION_CREDENTIALS GOOGLE_CLOUD_* GCLOUD_PROJECT CLOUDSDK_*');

export function reducedEnvironment(extra: readonly string[]): Record<string, string | undefined> {
  const patterns = [...EVERY_AGENT, ...extra];
  const isKept = (name: string) =>
    patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}
