import { listOf, msg, type Message } from '../message';

/** Trouble with the files and folders that a study is made from. */
export const importMessages = {
  exists: msg(
    'The file exists. Choose another name, or add --force to replace it.',
    '文件已存在。请换一个名称，或加上 --force 覆盖。',
  ),
  outIsSource: msg(
    'This is one of the sources. Give --out another name.',
    '这是输入文件之一。请为 --out 指定其他名称。',
  ),
  alreadyAStudy: msg(
    'This is a study already. Open it in the app to add to it.',
    '这已经是研究文件。如需添加内容，请在应用中打开。',
  ),
  secondFolder: msg(
    'Only one study folder can be imported at a time. Leave this one out.',
    '一次只能导入一个研究文件夹。请去掉此项。',
  ),
  emptyFolder: msg(
    'The folder holds no transcripts and no study. Add transcript files, or framework.csv.',
    '文件夹中既没有访谈文本也没有研究数据。请加入访谈文本文件或 framework.csv。',
  ),
  leftOut: (names: string[]): Message =>
    msg(
      `Left out, since they are not transcripts: ${listOf(names, 8).en}.`,
      `以下文件不是访谈文本，未读取：${listOf(names, 8).zh}。`,
    ),
};
