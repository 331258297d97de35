#include "widgets/long_job.h"

#include "document/worker.h"
#include "drawing/text_size.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

#include <atomic>

namespace graze::app {
namespace {

/// Stays up after Cancel until the work has stopped, because the scene must not change before then.
class JobDialog final : public QDialog {
public:
    JobDialog(QWidget* parent, const Text& label, std::atomic<bool>& cancelled)
        : QDialog(parent), m_label(new QLabel(label)), m_bar(new QProgressBar),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)), m_cancelled(cancelled)
    {
        setObjectName(QStringLiteral("progress"));
        setWindowTitle(QStringLiteral("Graze"));
        setWindowModality(Qt::ApplicationModal);
        setMinimumWidth(scaled(320));
        m_label->setTextFormat(Qt::PlainText);
        m_bar->setTextVisible(false);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_label);
        layout->addWidget(m_bar);
        layout->addWidget(m_buttons);
    }

    /// Below 0 where it is not known.
    void showPercent(int percent)
    {
        m_bar->setMaximum(percent < 0 ? 0 : 100);
        m_bar->setValue(percent);
    }

    void reject() override
    {
        m_cancelled = true;
        m_label->setText(Text::tr("Canceling…"));
        m_buttons->setEnabled(false);
    }

private:
    QLabel* m_label;
    QProgressBar* m_bar;
    QDialogButtonBox* m_buttons;
    std::atomic<bool>& m_cancelled;
};

} // namespace

void runBehindDialog(QWidget* parent, const Text& label, const std::function<void(const Job&)>& work)
{
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = -1;
    const Job job{.cancelled = [&] { return cancelled.load(); },
                  .progress =
                      [&](std::size_t done, std::size_t total) {
                          percent = static_cast<int>(100 * done / std::max<std::size_t>(total, 1));
                      }};
    Worker worker;
    worker.start([&] { work(job); });
    if (!worker.waitFor(std::chrono::milliseconds(150))) {
        JobDialog dialog(parent, label, cancelled);
        dialog.show();
        do {
            dialog.showPercent(percent);
            QApplication::processEvents();
        } while (!worker.waitFor(std::chrono::milliseconds(15)));
    }
}

} // namespace graze::app
