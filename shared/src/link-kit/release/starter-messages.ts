const ENGLISH = `// The texts of the link screens. A key here replaces the built-in text; all others stay.
// To add a language, put a file such as fr.json beside this one.
// docs/link-screens.md in the installed package lists the keys.
{
  "version": 1,

  // The built-in wording of these two is misspelt. Remove the slashes to correct it.
  // "emailInvalid": "Enter your registered Email ID",
  // "selectLocation": "Please select location(s)",

  // Texts for one assistant only, such as "title": "Link {brand} with {assistant}"
  "alexa": {},
  "google": {}
}
`;

/** The files of a new messages folder, by name. As they stand, they change no text. */
export const STARTER_MESSAGES: Record<string, string> = { 'en.json': ENGLISH };
