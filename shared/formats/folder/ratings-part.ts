import type { FolderPart } from './folder';

// PLACEHOLDER
export const ratingsPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
