# Read beside restaurant.yml: what its slots can declare, with no example changed.
slots:
  item: {closed: true}
  size: {closed: true}
  toppings: {many: true, closed: true}
  without: {many: true, closed: true}
  time: {type: time, hours: "11:00-23:00"}
  phone: {type: digits, pattern: "[0-9]{10}"}
  order_code: {type: code}
