import { msg } from '@shared/messages/message';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { useT, type Text } from '../../../src-renderer/ui/language';

const shown = (text: Text) => renderToStaticMarkup(createElement(() => useT()(text)));

test("the app leaves out the command's flags, but never touches a user's own words", () => {
  expect(shown(msg('Choose the encoding (--encoding).', '请选择编码。'))).toBe('Choose the encoding.');
  expect(shown('My code (--draft)')).toBe('My code (--draft)');
});
