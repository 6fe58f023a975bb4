import type { Text } from '@shared/measures/table';
import { inOwnWords, type LevelNames } from '@shared/messages/levels';
import type { Language } from '@shared/messages/message';
import { createContext, useCallback, useContext } from 'react';

export type { Text };

export const LanguageContext = createContext<Language>('en');

export const LevelNamesContext = createContext<LevelNames | undefined>(undefined);

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

/** Returns `t`, which gives a text in the reader's language, with the study's names for the levels. */
export function useT(): (text: Text) => string {
  const language = useLanguage();
  const levelNames = useContext(LevelNamesContext);
  return useCallback((text) => inOwnWords(text, language, levelNames), [language, levelNames]);
}

export const LOCALES: Record<Language, string> = { en: 'en-GB', zh: 'zh-CN' };

/** Returns a function that prints a stored moment in the reader's language and time zone. */
export function useDate(detail: 'day' | 'minute' = 'day'): (moment: string) => string {
  const locale = LOCALES[useLanguage()];
  const timeStyle = detail === 'minute' ? 'short' : undefined;
  return (moment) => new Date(moment).toLocaleString(locale, { dateStyle: 'medium', timeStyle });
}
