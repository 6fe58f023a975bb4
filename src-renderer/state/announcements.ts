import type { Message } from '@shared/messages/message';
import { reasonOf } from '@shared/messages/refusal';
import { create } from 'zustand';

export interface Announcement {
  text: Message;
  tone: 'good' | 'warn' | 'bad';
}

export const useAnnouncement = create<{ current: Announcement | null }>(() => ({ current: null }));

/** Says something that has no place of its own on the screen, such as the outcome of a shortcut or a drag. */
export function announce(text: Message, tone: Announcement['tone'] = 'good'): void {
  useAnnouncement.setState({ current: { text, tone } });
}

export function announceFailure(error: unknown): void {
  announce(reasonOf(error), 'bad');
}

export function dismissAnnouncement(): void {
  useAnnouncement.setState({ current: null });
}
