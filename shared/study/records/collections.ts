import { agreementCollections } from './agreement';
import { auditCollections } from './audits';
import { codingCollections } from './coding';
import { decisionCollections } from './decisions';
import { frameworkCollections } from './framework';
import { itemCollections } from './items';
import { weightingCollections } from './pairwise-round';
import { peopleCollections } from './people';
import { releaseCollections } from './releases';
import { roundCollections } from './rounds';

/** Every collection of a study with the schema of its records, in pipeline order. */
export const collectionSchemas = {
  ...peopleCollections,
  ...codingCollections,
  ...agreementCollections,
  ...frameworkCollections,
  ...roundCollections,
  ...decisionCollections,
  ...weightingCollections,
  ...releaseCollections,
  ...itemCollections,
  ...auditCollections,
};
