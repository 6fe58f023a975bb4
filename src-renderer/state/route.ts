import { stageName, type StageId } from '@shared/messages/terms';
import type { StudyId } from '@shared/study/records/ids';
import { create } from 'zustand';

/** A place in the open study. */
export interface Destination {
  stage: StageId;
  tab?: string;
  /** What to select there, usually a record's id. */
  focus?: string;
}

interface Route extends Destination {
  /** Null on the study list. */
  studyId: StudyId | null;
}

// The route lives in the address, as #/study/stage/tab?focus=…, so reload and Back work.
function currentRoute(): Route {
  const [path = '', query] = location.hash.slice(2).split('?');
  const [studyId, stage = '', tab] = path.split('/');
  return {
    studyId: (studyId || null) as StudyId | null,
    stage: Object.hasOwn(stageName, stage) ? (stage as StageId) : 'overview',
    tab: tab || undefined,
    focus: new URLSearchParams(query).get('focus') ?? undefined,
  };
}

export const useRoute = create<Route>(currentRoute);
addEventListener('hashchange', () => useRoute.setState(currentRoute()));

export function hrefOf(
  { stage, tab, focus }: Destination,
  studyId: StudyId | null = useRoute.getState().studyId,
): string {
  return `#/${studyId}/${stage}${tab ? `/${tab}` : ''}${focus ? `?${new URLSearchParams({ focus })}` : ''}`;
}

function go(href: string, replace: boolean): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  useRoute.setState(currentRoute());
}

export function navigate(destination: Destination, studyId?: StudyId): void {
  go(hrefOf(destination, studyId), false);
}

function setFocus(focus: string | null): void {
  go(hrefOf({ ...useRoute.getState(), focus: focus ?? undefined }), true);
}

/** The stage's selection, kept in the address so that other stages can link to it. It may name a record that is gone. */
export function useFocus<Id extends string = string>(): [Id | null, (focus: Id | null) => void] {
  return [useRoute(({ focus }) => (focus ?? null) as Id | null), setFocus];
}
