import { msg, type Message } from '../message';
import { quotedList } from './tables';

export const folderMessages = {
  nothingToRead: msg(
    'The folder holds no study. Add framework.csv or framework.xlsx, with the columns category, dimension and facet.',
    '文件夹中没有研究数据。请加入 framework.csv 或 framework.xlsx，其中包含类别、维度、要素三列。',
  ),
  unreadTables: (paths: readonly string[]): Message =>
    msg(
      `Not read: ${quotedList(paths).en}. A study's tables have set names, such as framework, comparisons, codings and ratings, or ratings-1, ratings-2 by round.`,
      `未读取${quotedList(paths).zh}。研究的各表须使用固定名称，如 framework、comparisons、codings、ratings（多轮时为 ratings-1、ratings-2）。`,
    ),
  unknownSettings: (keys: readonly string[]): Message =>
    msg(
      `Not a setting, and so ignored: ${quotedList(keys).en}. Settings include name, scale, relevantFrom, minCvi, maxCv, method, aggregate, randomIndex and excludeAbove.`,
      `${quotedList(keys).zh}不是可用的设置，已忽略。可用的设置有 name、scale、relevantFrom、minCvi、maxCv、method、aggregate、randomIndex、excludeAbove 等。`,
    ),
};
