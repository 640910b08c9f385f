// Which documents tfcanon serves.

/** The ids of HashiCorp's extension, which this one also declares, and those of OpenTofu's. */
export const LANGUAGES = ["terraform", "opentofu"].flatMap((id) => [id, `${id}-vars`, `${id}-test`, `${id}-mock`]);

/** Other schemes, such as the old side of a diff, would pass for the file on disk. */
export const SOURCES = LANGUAGES.flatMap((language) => [
  { language, scheme: "file" },
  { language, scheme: "untitled" },
]);

/** The server reports errors in this file, and uses its unsaved text. */
export const CONFIGURATION = { scheme: "file", pattern: "**/.tfcanon.hcl" };
