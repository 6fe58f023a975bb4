export { readReferences } from '@shared/formats/framework/references';
