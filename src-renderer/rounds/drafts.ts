// Stages may not import the form, and withdrawal must reach the drafts that it keeps in this browser.
export { eraseDraftsOf } from '../form/draft';
