"""Reading the time of an evening as people type it.

dateparser reads the day, a time zone and "in two hours". It does not know «в 8 вечера», and takes the 20 of
«завтра в 20» for no hour at all, so the hour is found here first. Call `read` in the process pool.
"""

import re
from datetime import datetime, time, timedelta
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from locales import Language

FARTHEST_DAYS = 180
Doubt = Literal["", "several", "past", "far", "no_hour", "unread"]

_HOURS = (
    "час два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать",
    "one two three four five six seven eight nine ten eleven twelve",
)
_HALVES = (
    "первого второго третьего четв[её]ртого пятого шестого седьмого восьмого девятого десятого одиннадцатого "
    "двенадцатого"
)
_BEFORE_AN_HOUR = r"\b(в|к|с|at|from|past|to|четверти|пятнадцати)"
_SPELLINGS = {
    **{
        rf"{_BEFORE_AN_HOUR} {word}\b": rf"\1 {hour}"
        for it in _HOURS
        for hour, word in enumerate(it.split(), 1)
    },
    **{
        rf"(\b(в|к) )?\bпол(овин[аеу])?[ -]?{word}\b": f"в {hour or 12}:30"
        for hour, word in enumerate(_HALVES.split())
    },
    **{
        rf"\b((at )?(a )?quarter to|без четверти|без пятнадцати) {hour + 1}(?!\d)": f"at {hour or 12}:45"
        for hour in range(11)  # a quarter to 12 pm is in the morning, and is left unread
    },
    r"\b(at )?half past (\d\d?)": r"at \2:30",
    r"\b(at )?(a )?quarter past (\d\d?)": r"at \3:15",
    r"\b(через \w+) дня\b": r"\1 дней",  # and not "in the afternoon"
    r"(?<=\d) (тридцать|thirty)\b": ":30",
    r"(?<=\d) (сорок пять|forty.five)\b": ":45",
    r"(?<=\d) (пятнадцать|fifteen)\b": ":15",
    r"(?<=\d) (\w+дцать|сорок|пятьдесят|десять|ten|twenty|forty|fifty)\b": " unread",  # dateparser skips them
    r"\btmrw\b": "tomorrow",
    r"\bthurs\b": "thu",
    r"\bhalf an hour\b": "30 minutes",
    r"\b(полдень|noon)\b": "12:00",
    r"\b(полночь|midnight)\b": "12:00 ночи",
    r"\b(tonight|this evening)\b": "today evening",
    r"\b([ap])\.m\b\.?": r"\1m",
    r"\b(по )?(мск|москве)\b": "msk",
    r"\bпо (понедельник|вторник|четверг)ам\b": r"every \1",
    r"\bпо (сред|пятниц|суббот)ам\b": r"every \1а",
    r"\bпо воскресеньям\b": "every воскресенье",
    r"\b(\w+day)s\b": r"every \1",
    r"\b(эт(от|у|о)|ближайш\w+|this|on|coming)\b|[,!?]|\.(?!\d)|(?<=\d)-?го\b": " ",
}
# "From 8 to 11pm". Bare numbers around a dash count only after «в» or "at", since "20-23" may be dates.
_SPAN = re.compile(
    r"(?<![\d./:-])(?P<lead>\b(с|в|from|at) )?(?P<start>(?P<first>\d\d?)(:\d\d)?)"
    r" ?(?P<own>[ap]m|утра|дня|вечера)?"
    r" ?(?P<link>[-–—]|до|to|till|until) ?(?P<last>\d\d?)(?P<minutes>:\d\d)?(?![\d./-])"
    r" ?(?P<part>[ap]m|утра|дня|вечера|ночи)?"
)
_MONTH_BEFORE = re.compile(r"(?<!\d )\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* $")
_RELATIVE = re.compile(r"^(через|in)\b.*(час|мин|\d ?[чмhm]\b|hour|hr|min)")
_WEEKLY = re.compile(r"\b(кажд\w+|every)\b")
_NEXT = re.compile(r"\b(следующ\w+|next)\b")
_PART_OF_DAY = re.compile(
    r"(?<![^\W\d])(in the )?((?P<am>утра|утром|am|morning)|(?P<night>ночи|ночью|(at )?night)"
    r"|(?P<pm>вечера|вечером|дня|дн[её]м|pm|evening|afternoon))\b"
)
_ZONE = re.compile(r"\b((utc|gmt) ?[+-]\d\d?(:\d\d)?|utc|gmt|msk|[ecmp][sd]t|[ce]es?t|bst)\b")
_HOUR = r"(?<![\d./:-])(?P<hour>\d\d?)"
# After a dot or a dash only round minutes, since "5.01" is a date and "20-23" a span.
_MINUTES = r"((\.|-(?=00|15|30|45))(?P<minute>\d[05]))?(?![\d./-])( ?(час\w*|ч\b|o'clock))?"
# From the surest way of telling an hour from a date, to the least sure.
_CLOCKS = (
    re.compile(rf"(\b(в|к|at) )?{_HOUR}:(?P<minute>\d\d)(?!\d)"),
    re.compile(rf"(\b(в|к|at) )?{_HOUR}{_MINUTES} ?(?={_PART_OF_DAY.pattern})"),
    re.compile(rf"\b(в|к|at) {_HOUR}( (?=\d\d$))?(?P<spaced>(?<= )\d\d$)?{_MINUTES}"),
    re.compile(rf"{_HOUR}{_MINUTES}$"),
)
_WEEK = timedelta(7)


class TimeReading(NamedTuple):
    doubt: Doubt
    times: tuple[datetime, ...] = ()  # in the server's zone: the one that is meant, or those that may be
    weekly: bool = False  # "every Friday"


def read(typed: str, now: float, time_zone: str, language: Language) -> TimeReading:
    zone, text = ZoneInfo(time_zone), " ".join(typed.casefold().split())
    for pattern, plain in _SPELLINGS.items():
        text = re.sub(pattern, plain, text)
    text, weekly = _WEEKLY.subn("", text)
    text = " ".join(text.split())
    if _RELATIVE.match(text):
        base = datetime(2000, 1, 1)  # noqa: DTZ001  (a span is the same from any moment)
        later = _parse(text, base, "DMY")
        doubt: Doubt = "" if later else "unread"
        moments = [now + (later - base).total_seconds()] if later else []
    else:
        doubt, moments = _by_the_clock(text, now, zone, language)
    if weekly and doubt == "past":  # "every Friday", said late on a Friday
        doubt, moments = "", moments[len(moments) // 2 :]
    ahead = sorted({it for it in moments if it > now})
    near = tuple(datetime.fromtimestamp(int(it), zone) for it in ahead if it < now + FARTHEST_DAYS * 86400)
    if not doubt and len(near) != 1:
        doubt = "several" if near else "far" if ahead else "past"
    return TimeReading(doubt, near, bool(weekly))


def read_hour(typed: str) -> int | None:
    """A time of day, in minutes after midnight. It is on the 24-hour clock unless it names am or pm."""
    text = re.sub(r"(?<=\d)[ .,-]?(?=\d\d(?!\d))", ":", " ".join(typed[:50].casefold().split()))
    text = f"at {text.removeprefix('до ')}" if not re.match(r"(в|к|at) ", text) else text
    for pattern, plain in _SPELLINGS.items():
        text = re.sub(pattern, plain, text)
    clock = next(filter(None, (it.search(text) for it in _CLOCKS)), None)
    rest = f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text
    hours = _hours(clock, _PART_OF_DAY.search(rest)) if clock else []
    if not hours or _PART_OF_DAY.sub("", rest).split() not in ([], ["at"]):
        return None
    return hours[0].seconds // 60


def _by_the_clock(text: str, now: float, zone: ZoneInfo, language: Language) -> tuple[Doubt, list[float]]:
    named_zone = _ZONE.search(text)
    text = _SPAN.sub(_start_of_span, _ZONE.sub("", text)).strip()
    zoned = named_zone and _parse(f"12:00 {named_zone[0].upper()}", datetime.fromtimestamp(now, zone), "DMY")
    if named_zone and not (zoned and zoned.tzinfo):
        return "unread", []
    present = datetime.fromtimestamp(now, zoned.tzinfo if zoned else zone)
    clock = next(filter(None, (it.search(text) for it in _CLOCKS)), None)
    rest = f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text
    part = _PART_OF_DAY.search(rest)
    rest = " ".join(_PART_OF_DAY.sub("", rest).split())
    days = _days(rest, present, language) if rest else [present]
    hours = _hours(clock, part) if clock and days else []
    if not hours:
        return ("no_hour" if _days(_PART_OF_DAY.sub("", text), present, language) else "unread"), []

    def moments(on: list[datetime]) -> list[float]:
        return [
            (datetime.combine(day, time(), present.tzinfo) + it).timestamp() for day in on for it in hours
        ]

    if max(moments(days)) <= now and days[0].date() == present.date():
        return "past", moments([present + timedelta(1), present + _WEEK])
    return "", moments(days)


def _start_of_span(span: re.Match[str]) -> str:
    """In "8-11pm" the start is in the end's half of the day, and in "11-2am" it is in the other."""
    first, last, part = int(span["first"]), int(span["last"]), span["part"]
    has_minutes = span["minutes"] or ":" in span["start"]
    is_one_time = span["link"] == "-" and span["last"] in ("00", "15", "30", "45") and not has_minutes
    is_a_date = not span["lead"] and _MONTH_BEFORE.search(span.string[: span.start()])  # "jan 5 - 8pm"
    is_backwards = span["link"] == "-" and last <= first and not (part or ":" in span["start"])  # «в 20-10»
    is_marked = span["lead"] or span["own"] or part or has_minutes
    if is_one_time or is_a_date or is_backwards or not is_marked or max(first, last) > 24:
        return span[0]
    if span["own"] or not part or first > 12:
        return f"at {span['start']} {span['own'] or ''} "
    ends_early = part in ("am", "утра") or (part == "ночи" and last % 12 < 6)
    return f"at {span['start']} {'am' if ends_early == (first % 12 <= last % 12) else 'pm'} "


def _hours(clock: re.Match[str], part: re.Match[str] | None) -> list[timedelta]:
    """From the day's beginning. A bare "8" may be either half of the day, and "1 at night" either night."""
    hour, minute = int(clock["hour"]), int(clock["minute"] or clock.groupdict().get("spaced") or 0)
    if hour > 24 or minute > 59:
        return []
    if hour > 12:
        hours = [hour]
    elif hour == 0 or (part and part["night"] and hour % 12 < 6):
        hours = [hour % 12, hour % 12 + 24]
    elif part and hour == 12 and part[0].startswith("вечер"):
        hours = [24]
    elif part:
        hours = [hour % 12 + (0 if part["am"] else 12)]
    else:
        hours = [hour] if hour == 12 or clock["hour"].startswith("0") else [hour, hour + 12]
    return [timedelta(hours=it, minutes=minute) for it in hours]


def _days(text: str, present: datetime, language: Language) -> list[datetime]:
    """Every day that the words may mean. "Next Friday" and "1/2" each have two."""
    text, says_next = _NEXT.subn("", text)
    orders = ["DMY", "MDY"] if "/" in text and language == "en" else ["DMY"]
    text = re.sub(r"(?<=\d)\.(?=\d)", "/", " ".join(text.split()))
    days = []
    for order in ["YMD"] if re.search(r"\d{4}-", text) else orders:
        day = _parse(text, present, order)
        if day is None:
            continue
        # dateparser looks for a weekday or a date strictly after today.
        earlier = _parse(text, present - timedelta(1), order)
        if earlier and earlier.date() == present.date() and (day - earlier).days > 1:
            days.append(day if says_next else earlier)
        else:
            days += [day, day + _WEEK] if says_next else [day]
    # "Monday 25 December", where that is a Friday.
    named = _parse(first[0], present, "DMY") if (first := re.match(r"\D+?(?= \d)", text)) else None
    return [*days, named] if named and days and named.weekday() != days[0].weekday() else days


def _parse(text: str, base: datetime, order: str) -> datetime | None:
    from dateparser.date import DateDataParser  # tens of megabytes, which only the pool's worker pays

    settings = {
        "RELATIVE_BASE": base.replace(tzinfo=None),
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": order,
    }
    try:
        found = DateDataParser(["ru", "en"], settings=settings).get_date_data(text)
    except (ValueError, OverflowError):
        return None
    moment: datetime | None = found.date_obj if found.period in ("day", "week") else None
    return moment
