import { listOf, msg, type Message } from '../message';

/** Trouble with files and folders as such, whatever they hold. */
export const pathMessages = {
  notFound: msg('There is no such file or folder. Check the path.', '找不到该文件或文件夹。请检查路径。'),
  unreadable: (code: string): Message =>
    msg(`It cannot be read (${code}). Check its permissions.`, `无法读取（${code}）。请检查访问权限。`),
  notAFile: msg('This is a folder. Name a file in it.', '这是一个文件夹。请指定其中的文件。'),
  notAFolder: msg('This is a file. Name the folder that holds it.', '这是一个文件。请指定它所在的文件夹。'),
  rivalFiles: (names: string[]): Message =>
    msg(
      `The folder holds ${listOf(names).en}, and only one can be used. Move the others away.`,
      `文件夹中同时有 ${listOf(names).zh}，只能使用其中一个。请移走其余文件。`,
    ),
};
