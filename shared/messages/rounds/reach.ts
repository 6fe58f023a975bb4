import { msg, plural, type Message } from '../message';

export const wayName = {
  link: msg('By link', '通过链接'),
  file: msg('With a form file', '问卷文件'),
  word: msg('In Word', 'Word 函询表'),
  site: msg('On a survey site', '问卷平台'),
};
export type Way = keyof typeof wayName;

export const wayLead: Record<Way, Message> = {
  link: msg(
    'Each person opens their own link on a phone or computer, and their answers arrive here by themselves.',
    '每人用手机或电脑打开自己的链接作答，答卷会自动汇集到这里。',
  ),
  file: msg(
    'E-mail each person their own file, and add the responses that they send back. It needs no server, but an iPhone or iPad cannot run it.',
    '把每人的问卷文件分别发给本人，再添加对方发回的答卷。无需服务器，但 iPhone 和 iPad 无法打开。',
  ),
  word: msg(
    'Send each person their own Word questionnaire, and add the ones that come back filled in.',
    '把每人的 Word 函询表分别发给本人，再添加填好后发回的文件。',
  ),
  site: msg(
    'Import the questions into the site and leave the mark at the end of each as it is. Then add the site’s export here, as text or as numbers.',
    '将题目导入问卷平台，并保留每题末尾的标记。之后在这里添加平台导出的答卷，按文本或按序号导出均可。',
  ),
};

export const reachWords = {
  question: msg('How will your experts answer?', '专家将如何作答？'),
  questionForOthers: msg('How will people answer?', '受邀者将如何作答？'),
  exportWord: msg('Export Word questionnaires', '导出 Word 函询表'),
  exportFor: {
    qualtrics: msg('Questions for Qualtrics', '导出 Qualtrics 题目'),
    wenjuanxing: msg('Questions for Wenjuanxing', '导出问卷星题目'),
  },
  siteSteps: {
    qualtrics: msg(
      'In Qualtrics, create a survey by importing this file.',
      '请在 Qualtrics 中通过导入此文件创建问卷。',
    ),
    wenjuanxing: msg(
      'In Wenjuanxing, create a survey from text, paste this file in, and make the comment questions optional.',
      '请在问卷星中选择从文本创建问卷，粘贴此文件的内容，并将意见题设为选答。',
    ),
  },

  collect: msg('Collect by link', '通过链接收集'),
  goOn: msg('Go on collecting', '继续收集'),
  where: msg('Where should the forms be served from?', '由哪台电脑提供问卷？'),
  here: msg('This computer', '这台电脑'),
  hereHint: msg('For a meeting, with everyone on one network.', '适用于会议现场，所有人在同一网络中。'),
  remote: msg('A server', '服务器'),
  remoteHint: msg(
    'For people elsewhere. It runs "facetwork collect".',
    '适用于异地专家。需在服务器上运行“facetwork collect”。',
  ),
  network: msg('Address', '地址'),
  trial: (address: string): Message =>
    msg(`${address} (only this computer, to try it out)`, `${address}（仅限本机，供试用）`),
  exposure: msg(
    'This opens a port until you stop it or quit. Anyone on the same network can reach it, and a link opens only its own person’s form. The traffic is not encrypted, so others on that network could read forms and answers. The study itself is never served.',
    '这会开放一个端口，直到您停止收集或退出程序。同一网络中的任何人都能访问该端口，但每个链接只能打开其本人的问卷。传输未加密，同一网络中的其他人可能看到问卷和答案。研究本身不会对外提供。',
  ),
  remoteSteps: msg(
    'Export the forms, unpack them into a folder on the server, and run "facetwork collect" on that folder, behind HTTPS. Enter the address and key that it prints. The app calls the server only when you ask it to.',
    '导出问卷并解压到服务器上的一个文件夹，在 HTTPS 之后对该文件夹运行“facetwork collect”，再填入它显示的地址和密钥。应用只在您要求时才会连接该服务器。',
  ),
  serverAddress: msg('Server address', '服务器地址'),
  key: msg('Organiser’s key', '组织者密钥'),
  start: msg('Start collecting', '开始收集'),
  connect: msg('Connect', '连接'),
  collectingAt: (address: string): Message =>
    msg(`Collecting at ${address}. Keep Facetwork running.`, `正在 ${address} 收集。请保持 Facetwork 运行。`),
  stopped: msg(
    'This computer is not collecting now, so the links do not open.',
    '这台电脑目前未在收集，链接暂时无法打开。',
  ),
  servedBy: (address: string): Message =>
    msg(`The forms are served by ${address}.`, `问卷由 ${address} 提供。`),
  stop: msg('Stop', '停止'),
  fetch: msg('Fetch responses', '获取答卷'),
  fetched: (count: number): Message =>
    count === 0
      ? msg('There is no new response to count.', '没有可计入的新答卷。')
      : msg(`${plural(count, 'response')} counted.`, `已计入 ${count} 份答卷。`),
  links: msg('Links and QR codes', '链接与二维码'),
  linksLead: msg(
    'Each link is personal: whoever has it can answer as that person.',
    '链接因人而异：任何人拿到链接，都能以其本人的身份作答。',
  ),
  link: msg('Link', '链接'),
  qrOf: (name: string): Message => msg(`QR code of ${name}`, `${name} 的二维码`),
  saveCards: msg('Save QR codes to print', '保存二维码以供打印'),
  begun: msg('Begun', '作答中'),
  more: msg('More for collecting', '收集的更多操作'),
  withoutLink: (count: number): Message =>
    msg(
      `${plural(count, 'invited person has', 'invited people have')} no link yet. Export their forms into the server’s folder and start it again.`,
      `有 ${count} 位受邀者还没有链接。请将他们的问卷导出到服务器的文件夹中，并重新启动。`,
    ),
  waiting: (count: number): Message =>
    msg(
      `${plural(count, 'response waits', 'responses wait')} for your choice.`,
      `有 ${count} 份答卷等待您处理。`,
    ),
  review: msg('Review', '查看'),
  setAside: msg('Do not count', '不计入'),
  stillHeld: (count: number): Message =>
    msg(
      `The server still holds the link and any answers of ${plural(count, 'person', 'people')} no longer in this round.`,
      `服务器上仍保存着 ${count} 位已不在本轮的人员的链接及答案。`,
    ),
  deleteThere: msg('Delete them there', '从服务器删除'),
  changeServer: msg('Collect somewhere else', '改在别处收集'),
  erase: msg('Erase links and drafts', '清除链接和草稿'),
  eraseWarning: msg(
    'This deletes the links, drafts and uncounted responses that this computer keeps for the round. Counted responses stay in the study. It cannot be undone.',
    '这将删除这台电脑为本轮保存的链接、草稿和未计入的答卷。已计入的答卷仍保留在研究中。此操作无法撤销。',
  ),
  withdrawalReminder: (rounds: Message): Message =>
    msg(
      `This person had a link for ${rounds.en}. What this computer collected from them is deleted too. Other people’s drafts and responses are kept there as written, even if they name this person, until you choose "Erase links and drafts". If you used a server, fetch that round’s responses afterwards and choose "Delete them there".`,
      `此人在${rounds.zh}中有作答链接。这台电脑收集到的其数据将一并删除。其他人的草稿和答卷即使提到此人，也会原样保留，直到您选择“清除链接和草稿”。若使用了服务器，请随后获取该轮的答卷，并选择“从服务器删除”。`,
    ),

  invite: msg('Invitation and reminder', '邀请函与催办函'),
  letter: msg('Text', '文稿'),
  letterName: { invitation: msg('Invitation', '邀请函'), reminder: msg('Reminder', '催办函') },
  subject: msg('Subject', '主题'),
  message: msg('Message', '正文'),
  messageHint: msg(
    'Words in {braces} are filled in for each person. Complete the words in [brackets] yourself.',
    '{花括号}中的内容会按人自动填入；[方括号]中的内容请自行补全。',
  ),
  recipients: {
    invitation: (count: number): Message =>
      msg(`For ${plural(count, 'invited person', 'invited people')}.`, `发给 ${count} 位受邀者。`),
    reminder: (count: number): Message =>
      msg(`For ${plural(count, 'person', 'people')} yet to answer.`, `发给 ${count} 位尚未作答者。`),
  },
  person: msg('Person', '收件人'),
  copyMessage: msg('Copy their message', '复制其正文'),
  copyLink: msg('Copy link', '复制链接'),
  copied: msg('Copied.', '已复制。'),
  saveMerge: msg('Save a mail-merge table', '保存邮件合并表'),
  mergeColumns: [msg('Pseudonym', '化名'), msg('Name', '姓名'), msg('E-mail', '邮箱')],
  attachment: msg('Attachment', '附件'),

  did: {
    collect: msg('collect by link', '通过链接收集'),
    count: msg('count responses by link', '计入链接答卷'),
    setAside: msg('set responses aside', '搁置答卷'),
  },
};
