#include "ui/previews/text/text_tools.h"

#include "ui/previews/text/document.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace kiln::previews {

TextTools::TextTools(ViewOptions &options) : Previewer(Content::Kind::Text, options)
{
    addPartChoice(Tr::tr("The stage, language or file to show"));
    m_wrap = addTool("wrap", {}, Tr::tr("Wrap Lines"));
    m_wrap->setCheckable(true);
}

QWidget *TextTools::makeView(const ContentPtr &content)
{
    auto *view = new QPlainTextEdit;
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setStyleHint(QFont::Monospace);
    code.setPointSizeF(font().pointSizeF() * 0.85);
    view->setFont(code);
    view->setProperty("sunken", true);
    view->setTabStopDistance(4 * view->fontMetrics().horizontalAdvance(u' '));
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    const auto wrap = [view](bool wraps) {
        view->setLineWrapMode(wraps ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    };
    wrap(m_wrap->isChecked());
    connect(m_wrap, &QAction::toggled, view, wrap);
    view->setPlainText(static_cast<const Document &>(*content).text);
    return view;
}

} // namespace kiln::previews
