import type { Page } from '@playwright/test';
import {
  button,
  choose,
  chooseFromMenu,
  dialog,
  expectAccessible,
  goToStage,
  newStudy,
  openSample,
  openTab,
  pasteOutline,
  pickFiles,
  savedFile,
} from './support/app';
import { expect, test } from './support/browser';

const row = (page: Page, name: string) => page.getByRole('row', { name, exact: true });

/** The tree as "1.1 Conversation" lines. */
const outline = (page: Page) =>
  page
    .locator('.tree-name')
    .evaluateAll((names) =>
      names.map((name) => `${name.previousElementSibling?.textContent} ${name.textContent}`),
    );

async function typeNode(page: Page, name: string) {
  await expect(dialog(page).getByLabel('Name')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
  await expect(row(page, name)).toBeFocused();
}

test('a tree is built, rearranged and undone by keyboard alone', async ({ page }) => {
  await newStudy(page);
  await goToStage(page, 'Framework');
  await expectAccessible(page);
  await button(page, 'Add a category').press('Enter');
  await typeNode(page, 'Relating');
  for (const [keys, name] of [
    ['Shift+Enter', 'Conversation'],
    ['Shift+Enter', 'Timing'],
    ['Enter', 'Tact'],
    ['Enter', 'Suport'],
    ['F2', 'Support'],
  ]) {
    await page.keyboard.press(keys);
    await typeNode(page, name);
  }
  await page.keyboard.press('Alt+ArrowLeft');
  await expect
    .poll(() => outline(page))
    .toEqual(['1 Relating', '1.1 Conversation', '1.1.1 Timing', '1.1.2 Tact', '1.2 Support']);
  await expect(row(page, 'Support')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Alt+ArrowDown');
  await expect
    .poll(() => outline(page))
    .toEqual(['1 Relating', '1.1 Conversation', '1.1.1 Timing', '1.2 Support', '1.2.1 Tact']);
  await expect(row(page, 'Tact')).toBeFocused();
  await page.keyboard.press('Delete');
  await expect(row(page, 'Tact')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => outline(page)).toContain('1.1.2 Tact');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect.poll(() => outline(page)).toContain('1.2.1 Tact');
  await expectAccessible(page);
});

test('a node is dragged to another parent, and a clashing name is refused beside its field', async ({
  page,
}) => {
  await newStudy(page);
  await pasteOutline(
    page,
    'Relating\n  Conversation\n    Timing: the right moment\n    Tact\n  Support\n    Encouragement',
  );
  await row(page, 'Tact').dragTo(row(page, 'Support'), { steps: 5 });
  await expect.poll(() => outline(page)).toContain('1.2.2 Tact');

  const name = page.getByRole('complementary').getByLabel('Name');
  await name.fill('encouragement');
  await name.press('Enter');
  await expect(page.getByRole('complementary').getByRole('alert')).toContainText(
    'There is already a "encouragement"',
  );
  await expect(name).toHaveValue('encouragement');
  await name.press('Escape');
  await chooseFromMenu(page, 'Actions for Tact', 'Move up');
  await expect.poll(() => outline(page)).toContain('1.2.1 Tact');
});

test('a table is previewed, refused by row when wrong, imported and exported', async ({ page }) => {
  await newStudy(page);
  await goToStage(page, 'Framework');
  await button(page, 'Import a table').click();
  await pickFiles(button(dialog(page), 'Choose a file'), {
    name: 'tree.csv',
    content: 'category,dimension,facet\nA,,Orphan\n',
  });
  await expect(dialog(page).getByRole('alert')).toContainText('tree.csv, row 2: "Orphan" has no dimension');
  await expect(button(dialog(page), 'Import')).toBeDisabled();

  await button(dialog(page), 'Use another file').click();
  await pickFiles(button(dialog(page), 'Choose a file'), {
    name: 'tree.csv',
    content: '一级指标;二级指标;三级指标\n结构;人员;资质\n;;配比\n',
  });
  await expect(dialog(page)).toContainText('4 nodes will be added');
  await expectAccessible(page);
  await button(dialog(page), 'Import').click();
  await expect.poll(() => outline(page)).toEqual(['1 结构', '1.1 人员', '1.1.1 资质', '1.1.2 配比']);
  const { content } = await savedFile(page, () => button(page, 'Export the table').click());
  expect(content.toString()).toContain('结构,人员,配比');
});

test('codes are placed in bulk or discarded with a reason, and a node shows its quotes', async ({ page }) => {
  await openSample(page);
  await goToStage(page, 'Framework', 'Place codes');
  const pane = page.getByRole('complementary');
  const codes = page.getByRole('table').getByRole('rowheader');
  const [first, second] = await codes
    .first()
    .waitFor()
    .then(() => codes.allTextContents());
  await codes.getByText(first, { exact: true }).click();
  await button(pane, 'Discard').click();
  await dialog(page).getByLabel('Reason').fill('Not a skill');
  await button(dialog(page), 'Discard').click();
  await page.getByText(/^Select all/).click();
  await expectAccessible(page);
  await pane.getByRole('searchbox').fill('courtesy');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('searchbox', { name: 'Find a code' })).toBeFocused();
  await expect(page.getByText('Unplaced (0)')).toBeVisible();
  await page.getByText(/^Discarded/).click();
  await expect(page.getByRole('row').filter({ hasText: first })).toContainText('Not a skill');

  await openTab(page, 'Tree');
  await row(page, 'Courtesy').click();
  await expect(pane).toContainText(second);
  await expect(pane).toContainText(/Interviewees\s*[1-6] of 6/);
  await pane.getByRole('blockquote').first().getByRole('link').click();
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Transcripts' })).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('sources are imported and linked to a facet', async ({ page }) => {
  await newStudy(page);
  await pasteOutline(page, 'Relating\n  Conversation\n    Tact');
  await openTab(page, 'Sources');
  await button(page, 'Import RIS or BibTeX').click();
  await pickFiles(button(page, 'Choose a file'), {
    name: 'refs.ris',
    content: 'TY  - JOUR\nAU  - Author 1\nTI  - On tact\nPY  - 2020\nER  - \n',
  });
  await button(dialog(page), 'Import').click();
  await button(page, 'Author 1 (2020). On tact.').click();
  await choose(page, 'Link to a node', 'Tact (1.1.1)');
  await openTab(page, 'Tree');
  await expect(row(page, 'Tact')).toContainText('1 source');
});
