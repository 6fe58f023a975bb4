import type { Language } from '@shared/messages/message';
import type { PersonId, StudyId } from '@shared/study/records/ids';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Theme = 'system' | 'light' | 'dark';

/** Choices that belong to this computer rather than to a study. */
interface Preferences {
  language: Language;
  theme: Theme;
  /** Who last coded here, in each study. */
  coders: Partial<Record<StudyId, PersonId | null>>;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: navigator.language.startsWith('zh') ? 'zh' : 'en',
      theme: 'system',
      coders: {},
    }),
    { name: 'facetwork-preferences' },
  ),
);
