package archive

import (
	"testing"
	"time"

	"lianlian/room"
)

func calendarOf(t *testing.T, zone string) Calendar {
	t.Helper()
	location, err := time.LoadLocation(zone)
	must(t, err)
	return Calendar{location}
}

// Santiago and Havana change their clocks at midnight, and Lord Howe by half an hour.
func TestEachDayBeginsJustAsTheLastEnds(t *testing.T) {
	for _, zone := range []string{"UTC", "Asia/Shanghai", "America/Los_Angeles", "America/Santiago", "America/Havana", "Asia/Beirut", "Australia/Lord_Howe"} {
		c := calendarOf(t, zone)
		for day := "2026-01-01"; day < "2027-01-01"; day = AddDays(day, 1) {
			if end := c.EndOf(day); c.DayAt(end-1) != day || c.DayAt(end) != AddDays(day, 1) {
				t.Errorf("in %s, %s ends at %v", zone, day, time.UnixMilli(int64(end)).In(c.Zone))
			}
		}
	}
}

// streakAfter has ann clear the board at each of some times, in the zone of each.
func streakAfter(t *testing.T, first time.Time, gap time.Duration, zones ...string) int {
	t.Helper()
	a, streak := open(t), 0
	for i, zone := range zones {
		a.Calendar = calendarOf(t, zone)
		now := room.Time(first.Add(time.Duration(i) * gap).UnixMilli())
		a.mustFinish(t, a.DayAt(now), "ann", "Ann", time.Minute)
		today, err := a.Table(t.Context(), a.Daily(a.DayAt(now)), Player{"ann", lastingRooms(nil)}, now)
		must(t, err)
		streak = today.You.Streak
	}
	return streak
}

func TestAChangeOfZoneBreaksNoStreak(t *testing.T) {
	zones := []string{"UTC", "Asia/Shanghai", "America/Los_Angeles", "Pacific/Kiritimati", "Pacific/Pago_Pago"}
	for _, from := range zones {
		for _, to := range zones {
			for hour := 1; hour < 24; hour += 8 {
				// The same date may come twice, and counts once.
				if got := streakAfter(t, time.Date(2026, 12, 20, hour, 0, 0, 0, time.UTC), day, from, from, from, to, to); got < 4 {
					t.Errorf("from %s to %s, playing at %d:00 UTC each day for five, the streak is %d", from, to, hour, got)
				}
			}
		}
	}
}

func TestAClockChangeNeitherBreaksAStreakNorForgivesAMissedDay(t *testing.T) {
	const zone = "America/Los_Angeles"
	for _, noon := range []time.Time{time.Date(2026, 3, 7, 20, 0, 0, 0, time.UTC), time.Date(2026, 10, 31, 19, 0, 0, 0, time.UTC)} {
		if daily, missed := streakAfter(t, noon, day, zone, zone, zone), streakAfter(t, noon, 2*day, zone, zone); daily != 3 || missed != 1 {
			t.Errorf("from %v, the streaks are %d and %d", noon, daily, missed)
		}
	}
}
