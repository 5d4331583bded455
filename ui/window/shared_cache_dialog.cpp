#include "ui/window/shared_cache_dialog.h"

#include "core/base/digest.h"
#include "core/build/cache/cache_link.h"
#include "ui/context/cache_preferences.h"
#include "ui/context/cache_secret.h"
#include "ui/panels/folder_field.h"
#include "ui/style/plain_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QtConcurrentRun>

namespace kiln {
namespace {

QString tryOut(const CacheSettings &settings)
{
    const QByteArray probe = "Kiln tried this cache.\n";
    const QString name = "cas/" + Digest::of(probe).toString();
    CacheLink link(settings);
    (void)link.get(name, probe.size());
    link.put(name, probe);
    if (const auto warning = link.takeWarning())
        return warning->message;
    return settings.isReadOnly ? SharedCacheDialog::tr("The cache can be read.")
                               : SharedCacheDialog::tr("The cache can be read and written.");
}

} // namespace

SharedCacheDialog::SharedCacheDialog(QWidget *parent)
    : QDialog(parent), m_location(new FolderField(tr("Folder or URL"), QDir::homePath())),
      m_readOnly(new QCheckBox(tr("&Read only: take results, and put none in"))), m_user(new QLineEdit),
      m_secret(new QLineEdit), m_outcome(new PlainLabel({}, TextStyle::Muted))
{
    setWindowTitle(tr("Shared Cache"));
    const CacheSettings saved = preferences::sharedCache();
    m_location->setFolder(saved.location);
    m_readOnly->setChecked(saved.isReadOnly);
    m_user->setObjectName("user");
    m_user->setText(saved.user);
    m_secret->setObjectName("secret");
    m_secret->setEchoMode(QLineEdit::Password);
    m_secret->setPlaceholderText(tr("With no user, a token"));
    m_secret->setText(saved.token.isEmpty() ? saved.password : saved.token);
    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_test = buttons->addButton(tr("&Test"), QDialogButtonBox::ResetRole);

    auto *form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 16);
    form->setSpacing(10);
    form->addRow(new PlainLabel(windowTitle(), TextStyle::Heading));
    form->addRow(new PlainLabel(tr("What one of the team has built, the others download."), TextStyle::Muted));
    form->addRow(tr("&Folder or URL"), m_location);
    form->addRow(tr("&User"), m_user);
    form->addRow(tr("&Password"), m_secret);
    form->addRow(QString(), m_readOnly);
    form->addRow(QString(), m_outcome);
    form->addRow(buttons);
    resize(580, 0);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_test, &QPushButton::clicked, this, &SharedCacheDialog::test);
    connect(m_location, &FolderField::changed, this, &SharedCacheDialog::showOutcome);
    connect(m_readOnly, &QCheckBox::toggled, this, &SharedCacheDialog::showOutcome);
    for (const QLineEdit *field : {m_user, m_secret})
        connect(field, &QLineEdit::textChanged, this, &SharedCacheDialog::showOutcome);
    showOutcome();
}

Result<CacheSettings> SharedCacheDialog::typedSettings() const
{
    CacheSettings settings{m_location->folder(), m_readOnly->isChecked(), m_user->text().trimmed(), m_secret->text()};
    auto checked = settings.location.isEmpty() ? settings : settings.normalized();
    if (checked && checked->user.isEmpty())
        checked->token = std::exchange(checked->password, {});
    return checked;
}

void SharedCacheDialog::showOutcome()
{
    ++m_edition;
    const auto typed = typedSettings();
    const auto effective = typed ? preferences::withEnvironment(*typed) : typed;
    const bool isNamed = effective && !effective->location.isEmpty();
    m_save->setEnabled(bool(typed));
    m_test->setEnabled(isNamed);
    for (QLineEdit *field : {m_user, m_secret})
        field->setEnabled(isNamed && effective->isServer());
    if (!typed)
        m_outcome->setText(typed.error().message);
    else if (typed->location.isEmpty())
        m_outcome->setText(isNamed ? tr("Builds use the cache that KILN_SHARED_CACHE names.")
                                   : tr("With no folder or URL, builds use no shared cache."));
    else
        m_outcome->setText(
            tr("Builds of every project will use %1. This is kept in your own settings, and a password in "
               "the system's keychain.")
                .arg(typed->location));
}

void SharedCacheDialog::test()
{
    const auto settings = preferences::withEnvironment(*typedSettings()).normalized();
    if (!settings)
        return m_outcome->setText(settings.error().message);
    m_test->setEnabled(false);
    m_outcome->setText(tr("Trying…"));
    QtConcurrent::run(tryOut, *settings).then(this, [this, edition = m_edition](const QString &answer) {
        if (edition != m_edition)
            return;
        m_outcome->setText(answer);
        m_test->setEnabled(true);
    });
}

void SharedCacheDialog::accept()
{
    if (const auto settings = typedSettings()) {
        preferences::setSharedCache(*settings);
        if (const CacheSecret &secret = CacheSecret::ofApplication(); !secret.isSettled()) {
            const auto tell = [&secret, window = parentWidget()] {
                if (!secret.problem().isEmpty())
                    showError(window, tr("The Password Was Not Saved"), secret.problem());
            };
            connect(&secret, &CacheSecret::settled, parentWidget(), tell, Qt::SingleShotConnection);
        }
        QDialog::accept();
    }
}

} // namespace kiln
