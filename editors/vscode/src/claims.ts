// Which language a file would have if this extension declared none.

/** An entry of an extension's `contributes.languages`. */
export interface Claim {
  id: string;
  extensions?: string[];
}

/** OpenTofu's language for the file, if our declaration is all that keeps it from having that one. */
export function displacedLanguage(
  document: { fileName: string; languageId: string },
  othersClaims: Claim[],
  userAssociations: unknown[],
): string | undefined {
  const { fileName, languageId } = document;
  if (!/^terraform(-|$)/.test(languageId) || userAssociations.includes(languageId)) {
    return undefined;
  }
  const isClaimedAs = (language: string) =>
    othersClaims.some(({ id, extensions }) => id === language && extensions?.some((end) => fileName.endsWith(end)));
  const counterpart = languageId.replace("terraform", "opentofu");
  return isClaimedAs(counterpart) && !isClaimedAs(languageId) ? counterpart : undefined;
}
