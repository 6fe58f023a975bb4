import { msg, plural, type Message } from '../message';

/** The frame of the expert form. */
export const formMessages = {
  blankPage: msg(
    'This form is empty. Ask the research team for your own copy.',
    '这是一份空白问卷。请向研究团队索取您本人的问卷。',
  ),
  madeFor: (name: string): Message => msg(`This form is for ${name} only.`, `本问卷仅供 ${name} 填写。`),
  synthetic: msg('This is a synthetic sample, not a real study.', '这是合成示例，并非真实研究。'),
  welcome: msg('Before you start', '填写须知'),
  offline: msg(
    'The form works offline and sends nothing. It keeps a draft in this browser, so you can stop and come back. At the end you get a small file to send to the research team.',
    '问卷可离线填写，不会发送任何数据。草稿保存在当前浏览器中，可随时暂停、稍后继续。完成后会生成一个小文件，请将其发回研究团队。',
  ),
  startsFromEarlier: msg(
    'Your earlier answers are filled in. Change only what you wish to.',
    '已填入您先前的答案，只需修改您想改动的部分。',
  ),
  consent: msg('Consent', '知情同意'),
  agree: msg('I agree to take part', '我同意参与'),
  mustAgree: msg(
    'Tick the box to take part. If you do not agree, just close this form.',
    '如愿意参与，请勾选上方选项；如不同意，直接关闭问卷即可。',
  ),
  start: msg('Start', '开始'),
  next: msg('Next', '下一页'),
  back: msg('Back', '上一页'),
  review: msg('Review', '检查答案'),
  pageOf: (page: number, pages: number): Message =>
    msg(`Page ${page} of ${pages}`, `第 ${page} 页，共 ${pages} 页`),
  progress: (done: number, total: number): Message =>
    msg(`${done} of ${total} answered`, `已答 ${done} 题，共 ${total} 题`),
  noDraft: msg(
    'This browser cannot keep a draft. Finish in one sitting, without closing or reloading the page.',
    '当前浏览器无法保存草稿。请一次填完，不要关闭或刷新页面。',
  ),

  reviewTitle: msg('Review your answers', '检查您的答案'),
  complete: msg('Every question is answered.', '所有题目均已作答。'),
  incomplete: (left: number): Message =>
    msg(
      `${plural(left, 'question')} unanswered. You can go back, or send the form as it is.`,
      `还有 ${left} 题未作答。您可以返回补答，也可以就此提交。`,
    ),
  nothingAnswered: msg(
    'Nothing is answered yet, so there is nothing to send.',
    '尚未回答任何题目，无法提交。',
  ),
  unanswered: (left: number): Message => msg(`${left} unanswered`, `${left} 题未答`),
  change: msg('Change', '修改'),
  changePage: (title: string): Message => msg(`Change: ${title}`, `修改：${title}`),

  send: msg('Send your answers', '发回答卷'),
  sendHow: msg(
    'Nothing has been sent yet. Check your answers below, then save the file and attach it to an e-mail to the research team. If your device cannot save files, copy the text into the e-mail instead.',
    '答案尚未发出。请核对下方答案后保存答卷文件，作为邮件附件发给研究团队。若设备无法保存文件，也可以把文本复制到邮件正文中。',
  ),
  saveFile: msg('Save response file', '保存答卷文件'),
  saved: (name: string): Message =>
    msg(
      `Look for "${name}" among your downloads, and send it to the research team. Thank you.`,
      `请在下载内容中找到“${name}”并发给研究团队。谢谢！`,
    ),
  copyText: msg('Copy as text', '复制为文本'),
  copied: msg(
    'Copied. Paste it into an e-mail to the research team. Thank you.',
    '已复制。请粘贴到发给研究团队的邮件中。谢谢！',
  ),
  copyByHand: msg(
    'Select all the text below, copy it, and paste it into an e-mail to the research team.',
    '请全选并复制下方文本，粘贴到发给研究团队的邮件中。',
  ),
  responseText: msg('Your response as text', '答卷文本'),
  eraseHint: msg(
    'On a shared device, erase the draft once your answers are sent.',
    '如使用公用设备，请在发出答卷后清除草稿。',
  ),
  erase: msg('Erase my draft', '清除草稿'),
};
