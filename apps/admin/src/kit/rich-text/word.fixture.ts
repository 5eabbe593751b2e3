// Made-up texts in the markup that the two kinds of Word put on the clipboard.

function desktopItem(level: number, marker: string, text: string): string {
  return `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:
Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>\n`;
}

function styledItem(style: string, text: string): string {
  return desktopItem(1, '·', text).replace(/class=.*?lfo1'/, `class=${style}`);
}

const ARROW = `<span style='font-family:Wingdings;mso-char-type:symbol'><span style='mso-symbol-font-family:
Wingdings'>à</span></span>`;

export const DESKTOP_WORD: string = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<style><!-- p.MsoNormal {font-family:"Calibri"} --></style></head><body lang=DE><!--StartFragment-->
<h1>In the exercises<o:p></o:p></h1>
<p class=MsoNormal><b style='mso-bidi-font-weight:normal'>Calm</b> <span style='color:red;font-size:20pt'><u>under</u></span>
<i>pressure</i><span class=msoDel><del>, if dull</del></span>, and <a href="https://example.com/">well prepared</a>.<span
class=MsoCommentReference><a class=msocomanchor>[AB1]</a></span><span style='display:none;mso-hide:all'>Hidden</span><o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${desktopItem(1, '\uf0b7', 'Asks before she judges')}${desktopItem(2, 'o', 'Also in a conflict')}${styledItem('MsoListBullet', 'Keeps to the facts')}
${styledItem('MsoListBullet2CxSpLast', `Figures ${ARROW} choice`)}
<p class=MsoNormal><img width=10 height=10 src="file:///C:/clip_image001.png"><o:p></o:p></p>
${desktopItem(1, '1.', 'Listens')}${desktopItem(1, '2.', 'Decides')}
<div style='mso-element:comment-list'><p class=MsoCommentText>Too kind?</p></div><!--EndFragment--></body></html>`;

function webItem(level: number, text: string): string {
  return `<div class="ListContainerWrapper"><ul role="list"><li data-aria-level="${level}" role="listitem"><p class="Paragraph"><span class="TextRun">${text}</span></p></li></ul></div>`;
}

export const WEB_WORD: string = `<div><p role="heading" aria-level="2"><span>This year</span></p></div>
${webItem(1, '<span style="font-weight:bold">Lead</span> a project')}${webItem(2, 'With a <span class="TrackChangeTextDeletion">strict </span>mentor')}${webItem(1, 'Ask for feedback')}`;
