import { msg } from './message';

export const folderMessages = {
  nothingToRead: msg(
    'The folder holds no study. Add framework.csv or framework.xlsx, with the columns category, dimension and facet.',
    '文件夹中没有研究数据。请加入 framework.csv 或 framework.xlsx，其中包含类别、维度、要素三列。',
  ),
};
