import type { FacetScores } from '@shared/analysis/scorers/facet-scores';
import type { Audit, AuditFacet } from '@shared/study/records/scorers';
import type { Option } from '../../ui/choice';

/** What every tab is given: the chosen facet of the chosen audit. */
export interface AuditView {
  audit: Audit;
  stored: AuditFacet;
  facet: FacetScores;

  /** The case in the details pane. */
  caseId: string | null;
  /** `alike` are the cases drawn on the same spot of a chart. */
  showCase(id: string, alike?: string[]): void;
}

export const namesAsOptions = (names: readonly string[]): Option<string>[] =>
  names.map((name) => ({ value: name, label: name }));

/** The choice if it is still on offer, else the first that is. */
export const chosenOf = (names: readonly string[], choice: string | undefined): string =>
  names.find((name) => name === choice) ?? names[0] ?? '';
