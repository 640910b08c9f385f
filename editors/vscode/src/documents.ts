// Which documents tfcanon serves.

/** The ids of HashiCorp's extensions, some of which this one also declares, and those of OpenTofu's and Terragrunt's. */
export const LANGUAGES = [
  ...["terraform", "opentofu"].flatMap((id) => [id, `${id}-vars`, `${id}-test`, `${id}-mock`]),
  "terraform-stack",
  "terraform-deploy",
  "terraform-search",
  "terragrunt",
  "hcl",
];

/** Other schemes, such as the old side of a diff, would pass for the file on disk. */
export const SOURCES = LANGUAGES.flatMap((language) => [
  { language, scheme: "file" },
  { language, scheme: "untitled" },
]);

/** The server reports errors in this file, and uses its unsaved text. */
export const CONFIGURATION = { scheme: "file", pattern: "**/.tfcanon.hcl" };
