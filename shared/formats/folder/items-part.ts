import type { FolderPart } from './folder';

// PLACEHOLDER
export const itemsPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
