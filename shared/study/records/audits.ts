export const auditCollections = {};
