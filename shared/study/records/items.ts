export const itemCollections = {};
