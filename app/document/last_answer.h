#pragma once

#include "document/background.h"
#include "document/worker.h"

#include <QTimer>

#include <functional>
#include <memory>

namespace graze::app {

/// Works out what cannot be had within a frame on another thread, and keeps the last answer until the next one comes.
/// Work under way is finished and not canceled, so answers keep coming during a drag; of the questions asked
/// meanwhile, only the latest is answered.
template <class Question, class Answer>
class LastAnswer {
public:
    struct Answered {
        std::shared_ptr<const Question> question;
        Result<Answer> answer;
    };

    /// `work` runs on the other thread, and reads nothing but the question and what it owns. `changed` runs on this
    /// one, when an answer has come or is late.
    LastAnswer(std::function<Result<Answer>(const Question&)> work, std::function<void()> changed)
        : m_work(std::move(work)), m_changed(std::move(changed))
    {
        // A quicker answer needs no word that it is on its way, which would only flicker.
        m_grace.setInterval(100);
        m_grace.setSingleShot(true);
        QObject::connect(&m_grace, &QTimer::timeout, &m_grace, [this] {
            m_isLate = true;
            m_changed();
        });
    }

    /// Asking the same again does nothing.
    void ask(Question question)
    {
        if (m_asked && *m_asked == question) {
            return;
        }
        if (isCurrent()) {
            m_grace.start();
        }
        m_asked = std::make_shared<const Question>(std::move(question));
        startNext();
    }

    /// Drops the question, the last answer and the one under way.
    void forget()
    {
        m_asked.reset();
        m_underWay.reset();
        m_last.reset();
        m_grace.stop();
        m_isLate = false;
    }

    /// Waits for the answer to the latest question, for what cannot do with less, such as an exported picture.
    void finish()
    {
        while (!isCurrent()) {
            m_worker.wait();
            m_worker.deliver();
        }
    }

    /// Null before the first answer.
    [[nodiscard]] const Answered* last() const { return m_last.get(); }
    /// No question is waiting.
    [[nodiscard]] bool isCurrent() const { return !m_asked || (m_last && m_last->question == m_asked); }
    /// It has waited long enough for the user to be told.
    [[nodiscard]] bool isLate() const { return m_isLate; }

private:
    void startNext()
    {
        if (m_isWorking || isCurrent()) {
            return;
        }
        m_isWorking = true;
        m_underWay = m_asked;
        m_worker.start([this, question = m_asked] {
            auto answered =
                std::make_shared<Answered>(Answered{question, neverThrowing([&] { return m_work(*question); })});
            m_worker.report([this, answered = std::move(answered)] { take(answered); });
        });
    }

    void take(const std::shared_ptr<const Answered>& answered)
    {
        m_isWorking = false;
        const bool isWanted = std::exchange(m_underWay, {}) != nullptr;
        if (isWanted) {
            m_last = answered;
            if (isCurrent()) {
                m_isLate = false;
                m_grace.stop();
            } else if (!m_isLate) {
                m_grace.start();
            }
        }
        startNext();
        if (isWanted) {
            m_changed();
        }
    }

    std::function<Result<Answer>(const Question&)> m_work;
    std::function<void()> m_changed;
    std::shared_ptr<const Question> m_asked;
    std::shared_ptr<const Question> m_underWay; ///< Null once it is forgotten.
    std::shared_ptr<const Answered> m_last;
    bool m_isWorking = false;
    bool m_isLate = false;
    QTimer m_grace;
    Worker m_worker; ///< Last, so that its thread ends before the rest goes.
};

} // namespace graze::app
