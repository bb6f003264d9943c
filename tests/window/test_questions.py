"""A page's question: each kind, right and wrong, and the record of progress."""

import unittest

from harness import WindowTest, has, starting

WINNER = 'Part1=Hackenbush("lr")\nAsk=winner\nHint=Who moves last?\nAfterword=A <b>spare</b> move.'
MOVE = "Part1=Nim(2, 3)\nAsk=move"
VALUE = 'Part1=Hackenbush("lr")\nAsk=value\nReveal=moves'
DRAW = 'Part1=Hackenbush("r")\nAsk=draw\nGoal=0'
PLAY = "Part1=Nim(1, 2)\nAsk=play"
COURSE = "resource:///org/upstar/Upstar/course"


def submit(app, text):
    app.type(text)
    app.key("Return")


class QuestionTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.record = self.home / ".local/share/upstar/progress"

    def open_lesson(self, *pages):
        text = "".join(f"[Page {number}]\n{page}\n" for number, page in enumerate(pages, 1))
        self.write("lesson.upstar", "[Upstar]\nVersion=1\n" + text)
        # A question must seat the learner itself, whatever was chosen for free play.
        return self.start("lesson.upstar", home=self.home,
                          settings={"person-plays": "'neither'", "opponent": "'beginner'"})

    def standings(self):
        lines = self.record.read_text().splitlines()
        return sorted(line.split("=")[1] for line in lines if "=" in line and "Version" not in line)

    def test_who_wins(self):
        app = self.open_lesson(WINNER, MOVE)
        app.expect("Question", "Who wins?")
        app.click("Let Red Start")
        app.click(starting("Red edge"))
        app.expect("Turn", "Blue to move")
        self.assertEqual(app.find_all("Outcome"), [])
        app.click("Whoever goes second")
        app.expect("Question", "Not quite.")
        app.expect("Explanation", starting("If Blue starts, Blue has a way to win"))
        app.click("Play It Out")
        app.expect("Turn", "The computer wins")
        app.click("Back to the Question")
        app.click("Hint")
        app.expect("Explanation", "Hint: Who moves last?")
        app.key("space")
        app.expect("Question", "Correct!")
        app.expect("Explanation", "A <b>spare</b> move.")
        app.key("Return")
        app.expect("Question", "Find a winning move for Blue.")
        app.quit()
        self.assertEqual(self.standings(), ["seen", "solved"])

        app = self.open_lesson(WINNER, MOVE)
        app.expect("Question", "Who wins?")
        app.expect_words("Done before")

    def test_a_winning_move(self):
        app = self.open_lesson(WINNER, MOVE)
        app.expect("Question", "Who wins?")
        app.key("alt+Page_Down")
        app.click(starting("Take 2 from heap 1"))
        app.expect("Explanation", starting("After that move Red can win"))
        app.key("ctrl+z")
        app.expect("Question", "Find a winning move for Blue.")
        app.click("Show Answer")
        app.expect("Explanation", starting("Try this: "))
        app.click(starting("Take 1 from heap 2"))
        app.expect("Question", "Correct!")
        app.expect("Explanation", has("1 earlier question is still open"))
        self.assertEqual(self.standings(), ["helped", "seen"])

    def test_a_value(self):
        app = self.open_lesson(VALUE)
        app.expect("Question", "What is this position worth?")
        submit(app, 'Hackenbush("lr")')
        app.expect("Explanation", starting("That names a position."))
        self.assertNotIn("Value", app.panel())
        self.assertFalse([text for text in app.labels() if "1/2" in text])
        app.key("ctrl+a")
        submit(app, "1")
        app.expect("Explanation", starting("The position is worth less than 1"))
        again = app.find("Try Again", "push button")
        app.wait_for(lambda: "Not quite. The position" in again.description, "the announcement")
        app.key("Return")
        app.expect("Question", "What is this position worth?")
        submit(app, "1 - 2/4")
        app.expect("Question", "Correct!")
        app.expect("Value", "1/2")
        self.assertEqual(self.standings(), ["solved"])
        app.click(starting("Blue edge"))
        app.expect("Question", "You have answered this one.")

    def test_an_answer_that_was_on_show_counts_as_helped(self):
        app = self.open_lesson(VALUE, WINNER)
        app.click("Show Answer")
        app.expect("Explanation", starting("The position is worth exactly 1/2."))
        submit(app, "1/2")
        app.click("Next")
        app.expect("Question", "Who wins?")
        app.key("ctrl+period", "ctrl+shift+period")
        app.expect("Explanation", has("with help"))
        app.click("Blue, whoever starts")
        app.expect("Explanation", has("you have answered every question"))
        self.assertEqual(self.standings(), ["helped", "helped"])

    def test_help_outlasts_a_page_turn_until_the_question_is_answered(self):
        app = self.open_lesson(VALUE, "Part1=Nim(2)\nReveal=moves")
        app.click("Show Answer")
        app.expect("Explanation", has("with help"))
        for is_helped, standing in (True, "helped"), (False, "solved"):
            app.key("alt+Page_Down")
            app.expect("Value", "∗2")
            app.key("alt+Page_Up")
            app.expect("Question", "What is this position worth?")
            app.click(app.find(role="text"))
            submit(app, "1/2")
            app.expect("Question", "Correct!")
            app.expect("Explanation", lambda text: ("That was with help" in text) == is_helped)
            self.assertIn(standing, self.standings())

    def test_the_last_page_of_a_lesson_leads_to_the_next(self):
        app = self.start(home=self.home)
        app.action("win.open-page", f"('{COURSE}/12-cooling.upstar', 8)")
        app.expect("Question", "Find a winning move for Blue.")
        middle = "Lay a domino on b2 and b1"
        app.click(app.wait_for(lambda: app.find_all(middle)[1:], "both boards")[0])
        app.click("Next Lesson")
        app.find("To ω and beyond", "label")
        app.find("1 of 10", "label")

    def test_a_question_set_on_a_new_page_is_asked_at_once(self):
        app = self.start("Nim(2, 3)", home=self.home, size=(1400, 800))
        app.expect("Value", "∗")
        app.action("win.negate-part")
        app.click("Add as Page")
        app.choose("Kind of question", "Down", "Down")
        app.expect("Question", "Find a winning move for Blue.")

    def test_a_drawing(self):
        app = self.open_lesson(DRAW)
        app.expect("Question", "Draw a position worth 0.")
        app.key("ctrl+l")
        submit(app, "0")
        app.wait_until_gone(starting("Red edge"))
        app.key("ctrl+Return")
        app.expect("Explanation", has("not a drawing"))
        app.click("Start Again")
        app.click("Check")
        app.expect("Explanation", starting("The position is worth less than 0"))
        app.click("Try Again")
        app.expect("Question", "Draw a position worth 0.")
        ground = app.point(app.find_all(starting("Ground, place"))[1])
        app.drag(ground, (ground[0], ground[1] - 90))
        app.find(starting("Blue edge"))
        app.click("Check")
        app.expect("Question", "Correct!")
        self.assertEqual(self.standings(), ["solved"])
        app.key("ctrl+z")
        app.expect("Question", "You have answered this one.")

    def test_beating_the_computer(self):
        app = self.open_lesson(PLAY)
        app.expect("Question", "Beat the computer as Blue.")
        app.click(starting("Take 1 from heap 1"))
        app.expect("Question", "The computer won this time.")
        app.expect("Explanation", starting("Move 1 let the win go"))
        app.click("Redo That Move")
        app.expect("Turn", "Your move, Blue")
        app.click(starting("Take 1 from heap 2"))
        app.wait_for(lambda: len(app.find_all(starting("Take 1 from"))) == 1, "the reply")
        app.expect("Turn", "Your move, Blue")
        app.key("Return")
        app.expect("Question", "You beat the computer!")
        self.assertEqual(self.standings(), ["solved"])

    def test_the_edge_that_lost_is_pictured(self):
        app = self.open_lesson('Part1=Hackenbush("ll;r")\nAsk=play')
        app.expect("Turn", "Your move, Blue")
        app.click(starting("Blue edge"))
        app.expect("Explanation", starting("Move 1 let the win go: it is ringed in the picture"))
        app.find("cut edge 1", role="image")
        app.click("Redo That Move")
        app.wait_until_gone("cut edge 1", role="image")

    def test_the_editor_warns_and_the_question_follows_it(self):
        app = self.open_lesson('Part1=Hackenbush("l")\nAsk=draw\nGoal=1/2')
        app.expect("Question", "Draw a position worth 1/2.")
        app.key("F2")
        app.expect("Check of the question", starting("That value can be drawn"))
        app.click("Value to draw")
        app.key("ctrl+a")
        app.type("1")
        app.expect("Check of the question", has("nothing to draw"))
        app.expect("Question", "This question cannot be answered.")
        app.type("5/16")
        app.expect("Question", "Draw a position worth 15/16.")

    def test_a_puzzle_that_cannot_be_won_says_so(self):
        app = self.open_lesson("Part1=Nim(2, 2)\nAsk=play")
        app.expect("Question", "This question cannot be answered.")
        app.expect("Explanation", "Blue cannot beat perfect play here by going first.")

    def test_a_mistyped_question_keeps_its_answer(self):
        app = self.open_lesson("Part1={0, -1 | 1}\nAsk=valeu")
        app.expect("Explanation", starting("Line 5"))
        self.assertEqual(app.find_all("Side panel") + app.find_all("Value"), [])

    def test_progress_that_cannot_be_saved(self):
        self.record.mkdir(parents=True)
        app = self.open_lesson(WINNER)
        app.click("Blue, whoever starts")
        app.expect("Question", "Correct!")
        app.expect_words("Your progress could not be saved")


if __name__ == "__main__":
    unittest.main()
