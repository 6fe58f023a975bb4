import type { Message } from './message';

/** How a figure is computed, as the app shows it beside the figure. */
export interface Method {
  name: Message;
  explanation: Message;
  formula?: Message | string;
  citation?: string;
}
