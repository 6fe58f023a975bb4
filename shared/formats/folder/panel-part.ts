import type { FolderPart } from './folder';

// PLACEHOLDER
export const panelPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
