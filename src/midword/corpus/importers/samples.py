"""Words for slots that a source names in an example without saying them: `wake me at {time}`."""

# By midword's type where there is one, else by the kind of name. They are English.
SAMPLES = {
    "money": ("ten dollars", "€40", "five pounds fifty"),
    "date": ("tomorrow", "next friday", "the 3rd of may"),
    "duration": ("ten minutes", "an hour and a half", "3 days"),
    "ordinal": ("first", "3rd", "tenth"),
    "time": ("tomorrow", "seven pm", "friday at 9:30"),
    "number": ("two", "15", "twenty one"),
    "digits": ("4417", "two oh six five", "nine eight double three"),
    "code": ("B4417", "x y two nine", "AB12"),
    "city": ("Oslo", "San Diego", "Nairobi"),
    "country": ("Peru", "New Zealand", "Japan"),
    "region": ("Texas", "Bavaria", "New South Wales"),
    "clock": ("seven pm", "9:30", "six in the morning"),
    "weekday": ("monday", "friday", "sunday"),
    "month": ("january", "june", "october"),
    "colour": ("red", "light blue", "green"),
    "room": ("kitchen", "living room", "bedroom"),
    "first name": ("Maria", "Tom", "Priya"),
    "free text": ("green tea", "how to fix a flat tyre", "the nearest post office"),
}
