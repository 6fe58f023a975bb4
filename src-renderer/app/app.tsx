import { useEffect, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { switchStudy } from '../state/open-study';
import { usePreferences } from '../state/preferences';
import { useRoute } from '../state/route';
import { LanguageContext, LOCALES } from '../ui/language';
import { AppDialogs } from './app-dialogs';
import { StudyList } from './library/study-list';
import { useShortcuts } from './shortcuts';
import { StudyFrame } from './study-frame';
import { Toast } from './toast';

export function App(): ReactNode {
  const { language, theme } = usePreferences();
  const studyId = useRoute((route) => route.studyId);
  useShortcuts();
  useEffect(() => {
    document.documentElement.lang = LOCALES[language];
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  useEffect(() => {
    if (studyId) return;
    document.title = 'Facetwork';
    void switchStudy(null);
  }, [studyId]);

  return (
    <I18nProvider locale={LOCALES[language]}>
      <LanguageContext value={language}>
        {studyId ? <StudyFrame key={studyId} studyId={studyId} /> : <StudyList />}
        <AppDialogs />
        <Toast />
      </LanguageContext>
    </I18nProvider>
  );
}
