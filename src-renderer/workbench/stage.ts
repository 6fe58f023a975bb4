import type { Message } from '@shared/messages/message';
import type { Study } from '@shared/study/study';
import type { ComponentType } from 'react';

/** How a stage stands, for the navigation and the overview. */
export interface StageStatus {
  state: 'empty' | 'started' | 'attention' | 'done';
  /** Its main figure, such as "κ = 0.78, 2 coders". */
  headline?: Message;
  /** What to do next there, as a sentence. */
  next?: Message;
}

export interface Stage {
  /** Runs shortly after every change, so it must be quick at any size: counts and point estimates, no resampling. */
  status(study: Study): StageStatus;
  /** The stage's screen, loaded when first shown. */
  load(): Promise<ComponentType>;
}
