import { common } from '@shared/messages/common';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { pairwiseSurveyWords } from '@shared/messages/weights/pairwise-survey';
import type { NodeId } from '@shared/study/records/ids';
import type { PairwiseRound } from '@shared/study/records/pairwise-round';
import type { ReactNode } from 'react';
import type { MenuEntry } from '../../ui/menu';
import { ImportDialog } from './import-dialog';
import { LoneSetDialog } from './lone-set-dialog';
import { MatrixDialog } from './matrix-dialog';
import { MethodDialog } from './method-dialog';
import { NewRoundDialog } from './new-round-dialog';
import { SurveyDialog } from './survey-dialog';
import { TypedWeightsDialog } from './typed-weights-dialog';

/** A dialog of this stage and what it starts from. Answers go to `round`, or without one to the live tree. */
export type Request =
  | { dialog: 'round'; parentIds?: (NodeId | null)[] }
  | { dialog: 'type'; round?: PairwiseRound; expert?: string; parentId?: NodeId | null }
  | { dialog: 'table' | 'survey'; round?: PairwiseRound }
  | { dialog: 'weights'; parentIds: (NodeId | null)[] }
  | { dialog: 'lone' | 'method' };

export interface Opens {
  open(request: Request): void;
}

/** The ways to bring in answers that did not come through a form. */
export function waysIn(open: Opens['open'], round?: PairwiseRound): MenuEntry[] {
  return [
    { label: words.type, onAction: () => open({ dialog: 'type', round }) },
    { label: common.importTable, onAction: () => open({ dialog: 'table', round }) },
    { label: pairwiseSurveyWords.title, onAction: () => open({ dialog: 'survey', round }) },
  ];
}

export function RequestedDialog({ request, onClose }: { request: Request; onClose(): void }): ReactNode {
  switch (request.dialog) {
    case 'round':
      return <NewRoundDialog {...request} onClose={onClose} />;
    case 'type':
      return <MatrixDialog {...request} onClose={onClose} />;
    case 'table':
      return <ImportDialog {...request} onClose={onClose} />;
    case 'survey':
      return <SurveyDialog {...request} onClose={onClose} />;
    case 'weights':
      return <TypedWeightsDialog {...request} onClose={onClose} />;
    case 'lone':
      return <LoneSetDialog onClose={onClose} />;
    case 'method':
      return <MethodDialog onClose={onClose} />;
  }
}
