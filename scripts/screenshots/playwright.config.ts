import config from '../../playwright.config';

export default { ...config, testDir: '.', testMatch: 'take.ts', outputDir: '../../test-results' };
