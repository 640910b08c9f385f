// The extension's settings as plain data, and the command line that they stand for.

export interface Settings {
  path: string;
  select: string[];
  ignore: string[];
  layoutOnly: boolean;
  destroyMarks: boolean;
}

/** The part of the editor's `WorkspaceConfiguration` that is read. */
export interface Configuration {
  get(key: string): unknown;
  inspect(key: string): { globalValue?: unknown } | undefined;
}

/** The editor does not enforce a setting's type, so any value may arrive. */
export function readSettings(configuration: Configuration, isTrusted: boolean): Settings {
  const path = isTrusted ? configuration.get("path") : configuration.inspect("path")?.globalValue;
  return {
    path: typeof path === "string" ? path.trim() : "",
    select: strings(configuration.get("select")),
    ignore: strings(configuration.get("ignore")),
    layoutOnly: configuration.get("layoutOnly") === true,
    // They need git, which runs whatever the repository's own configuration names.
    destroyMarks: isTrusted && configuration.get("destroyMarks") !== false,
  };
}

/** Each value is joined to its option, so that none can be read as another option. */
export function serverArguments({ select, ignore, layoutOnly, destroyMarks }: Settings): string[] {
  return [
    "lsp",
    ...select.map((rule) => `--select=${rule}`),
    ...ignore.map((rule) => `--ignore=${rule}`),
    ...(layoutOnly ? ["--layout-only"] : []),
    ...(destroyMarks ? [] : ["--no-destroy-marks"]),
  ];
}

function strings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}
