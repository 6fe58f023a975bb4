import type { Page } from '@playwright/test';
import {
  button,
  choose,
  dialog,
  expectSaved,
  goToStage,
  newStudy,
  openTab,
  savedFile,
  stat,
} from './support/app';
import { expect, test } from './support/browser';
import {
  addCoder,
  codePassage,
  markFinished,
  openTranscript,
  pasteTranscript,
  transcriptText,
} from './support/coding';

async function addNode(page: Page, action: string, name: string) {
  await button(page, action).click();
  await dialog(page).getByLabel('Name').fill(name);
  await dialog(page).getByLabel('Definition').fill(`What ${name} means.`);
  await button(dialog(page), 'Add').click();
  await expect(page.getByRole('row', { name, exact: true })).toBeFocused();
}

/** Every figure is worked by hand from what the test enters. */
async function expectResults(page: Page) {
  // Of four turns both coded one and only Ana another: (0.75 − 0.5) / (1 − 0.5).
  await goToStage(page, 'Agreement');
  await expect(stat(page, 'Pooled kappa').locator('.stat-value')).toHaveText('0.50');
  await goToStage(page, 'Framework');
  await page.getByRole('row', { name: 'Timing', exact: true }).click();
  await expect(page.getByRole('complementary')).toContainText('wait a moment');
  // Three of three rate Timing 4 or more, and two of three Tact: (1 + 2/3) / 2.
  await goToStage(page, 'Ratings', 'Results');
  await expect(stat(page, 'S-CVI/Ave').locator('.stat-value')).toHaveText('0.83');
  // 3 : 1 between the categories and 4 : 1 between the facets.
  await goToStage(page, 'Weights');
  for (const product of ['0.800 × 0.750 = 0.600', '0.200 × 0.750 = 0.150']) {
    await expect(page.getByRole('figure').getByText(product, { exact: true })).toBeVisible();
  }
}

test('an empty study goes from a transcript to an exported weighted framework, and survives a restart', async ({
  newProfile,
}) => {
  test.slow();
  const profile = newProfile();
  let page = await profile.open();
  await newStudy(page, 'Tact at work');

  await pasteTranscript(
    page,
    'Interview',
    'Lin: I wait a moment.\nMo: I hold back too.\nLin: The weather was fine.\nMo: We had lunch.',
  );
  await addCoder(page, 'Ana');
  await codePassage(page, 'wait a moment', 'Waiting');
  await codePassage(page, 'hold back', 'Waiting');
  await markFinished(page);
  await goToStage(page, 'Agreement', 'Team');
  await button(page, 'Share all as they are').click();
  await openTranscript(page, 'Interview');
  await addCoder(page, 'Bo');
  await expect(transcriptText(page).locator('mark')).toHaveCount(0);
  await codePassage(page, 'a moment', 'Wait');
  await markFinished(page);

  await goToStage(page, 'Framework');
  await addNode(page, 'Add a category', 'Relating');
  await addNode(page, 'Add a dimension to Relating', 'Conversation');
  await addNode(page, 'Add a facet to Conversation', 'Timing');
  await addNode(page, 'Add a facet to Conversation', 'Tact');
  await addNode(page, 'Add a category', 'Conduct');
  await openTab(page, 'Place codes');
  await page.getByRole('rowheader').getByText('Waiting').click();
  await button(page.getByRole('complementary'), 'Timing').click();

  await goToStage(page, 'Ratings');
  await button(page, 'New round').click();
  await dialog(page).getByLabel('Add people').fill('Expert 1, Expert 2, Expert 3');
  await button(dialog(page), 'Add').click();
  await button(dialog(page), 'Start the round').click();
  await openTab(page, 'Type in');
  for (const [facet, ratings] of Object.entries({ Timing: '455', Tact: '245' })) {
    for (const [expert, rating] of [...ratings].entries()) {
      await page.getByLabel(`${facet}, Expert ${expert + 1}`).fill(rating);
      await page.keyboard.press('Enter');
    }
  }

  await goToStage(page, 'Weights');
  await button(page, 'Type a matrix').click();
  await dialog(page).getByLabel('Expert', { exact: true }).fill('Expert 1');
  await page.getByLabel('Relating against Conduct').fill('3');
  await choose(page, 'Sibling set', /Conversation/);
  await page.getByLabel('Timing against Tact').fill('4');
  await button(dialog(page), 'Save').click();
  await expectResults(page);

  await goToStage(page, 'Publish');
  const exported = async (name: string) =>
    (await savedFile(page, () => button(page, name).click())).content.toString();
  const { framework } = JSON.parse(await exported('JSON'));
  expect(framework.nodes).toContainEqual(
    expect.objectContaining({ name: 'Timing', parent: 'Conversation', globalWeight: expect.closeTo(0.6, 9) }),
  );
  expect(await exported('CSV')).toContain('Relating,Conversation,Tact,What Tact means.');
  expect(await exported('SVG figure')).toMatch(/^<svg[^]*>[^<]*Timing</);
  await expectSaved(page);

  page = await profile.restart();
  await page.getByRole('link', { name: 'Tact at work' }).click();
  await expectResults(page);
  await openTranscript(page, 'Interview');
  await expect(transcriptText(page).locator('mark').first()).toBeVisible();
});
