import { headingKey } from './columns';
import type { Table } from './table';

const ID_WORDS =
  /^(unit|case|item|segment|excerpt|turn|utterance|sentence|paragraph|subject|conversation|dialogue|transcript|interview|document|essay|response|participant|respondent|student|sample|record|row|index|no|number|#|单元|單元|个案|案例|片段|对话|样本|访谈|文本编号|学生|作答者|被试|)(id|no|number|编号|編號|序号|序號|号)?$/;

const PROSE_WORDS =
  /^(full)?(text|quote|quotation|excerpt|content|conversation|dialogue|transcript|utterance|essay|answer|response|comments?|notes?|remarks?|memo|文本|原文|内容|引文|对话|回答|备注|備註|说明)(text|内容|全文)?$/;

/** Whether a heading says that its column names the rows, as "unit", "case_id" and "编号" do. */
export function isIdHeading(heading: string): boolean {
  return (
    (heading !== '' && ID_WORDS.test(headingKey(heading))) || /[\s_.-](id|I[dD])$|[a-z]I[dD]$/.test(heading)
  );
}

/** Whether a heading says that its column holds quoted text or remarks. */
export function isProseHeading(heading: string): boolean {
  return PROSE_WORDS.test(headingKey(heading));
}

/** Whether the first column is the row index that pandas and R save in front of a table's own ids. */
export function hasSavedIndex({ header: [first = '', second = ''], rows }: Table): boolean {
  return (
    /^(|unnamed: ?\d+|x|\.\.\.1|index)$/i.test(first) &&
    isIdHeading(second) &&
    rows.every(({ cells }) => /^\d+$/.test(cells[0] ?? ''))
  );
}

/** Ids match whatever their letter width; 7 and 7.0 are one id, but 007 is another, and long ids keep every digit. */
export function idKey(id: string): string {
  return /^[\w-]*$/.test(id) ? id : id.normalize('NFKC').replace(/^(\d+)[.,]0$/, '$1');
}
