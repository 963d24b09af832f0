/**
 * Each has one file in this folder, which is fetched only when it is wanted. It is named for its key here, which is the
 * first part of a browser's tag for it.
 */
export const LANGUAGES = {
  en: { tag: "en", label: "English" },
  zh: { tag: "zh-Hans", label: "中文" },
};
