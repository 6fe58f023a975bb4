export { readRatingTable } from '@shared/formats/ratings/read-rating-table';
