"""The Progress page: past rounds, and the statistics, records and fairness drawn from them."""
