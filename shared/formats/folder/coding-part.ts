import type { FolderPart } from './folder';

// PLACEHOLDER
export const codingPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
