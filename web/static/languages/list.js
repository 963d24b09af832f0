/**
 * Each has one file in this folder, named for its key here, which is fetched only when it is wanted. `asked` matches a
 * browser's tags for it.
 */
export const LANGUAGES = {
  en: { tag: "en", label: "English", fullName: "English", asked: /^en\b/i },
  zh: { tag: "zh-Hans", label: "中文", fullName: "简体中文", asked: /^zh\b(?!-(Hant|TW|HK|MO))/i },
  "zh-Hant": { tag: "zh-Hant", label: "中文", fullName: "繁體中文", asked: /^zh-(Hant|TW|HK|MO)/i },
  vi: { tag: "vi", label: "Việt", fullName: "Tiếng Việt", asked: /^vi\b/i },
};
