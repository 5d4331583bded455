#include "ui/context/trust.h"

#include "ui/context/preferences.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kiln {

void askForTrust(QWidget *parent, const QString &root, const QStringList &scripts,
                 const std::function<void(bool trusted)> &answered)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("trustDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Trust This Project?"));

    auto *explanation = new PlainLabel(
        Tr::tr("Building %1 runs the programs below. They can do anything that you can do on this computer, so go "
               "on only if you trust the people who made this project. Kiln remembers a yes for this folder.")
            .arg(QDir::toNativeSeparators(root)));
    explanation->setWordWrap(true);
    auto *list = new QPlainTextEdit;
    list->setPlainText(scripts.join('\n'));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setAccessibleName(Tr::tr("Programs that the build would run"));
    markCard(list);

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(Tr::tr("&Trust and Build"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
    QPushButton *refuse = buttons->addButton(Tr::tr("Do &Not Build"), QDialogButtonBox::RejectRole);

    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(new PlainLabel(Tr::tr("This project runs its own programs"), TextStyle::Heading));
    layout->addWidget(explanation);
    layout->addWidget(list);
    layout->addWidget(buttons);
    refuse->setDefault(true);
    refuse->setFocus();

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::finished, parent, [root, answered](int result) {
        if (result == QDialog::Accepted)
            preferences::setTrusted(root, true);
        answered(result == QDialog::Accepted);
    });
    dialog->resize(520, 300);
    dialog->open();
}

} // namespace kiln
