<?xml version="1.0" encoding="utf-8"?>
<soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/"><soap:Body>
{%- match self -%}
{%- when Self::Games(games) -%}
<GetMyGamesResponse xmlns="http://www.bennedik.com/webservices/XfccBasic"><GetMyGamesResult>
{% for fields in games -%}
<XfccGame>{% for (name, value) in fields %}<{{ name }}>{{ value }}</{{ name }}>{% endfor %}</XfccGame>
{% endfor -%}
</GetMyGamesResult></GetMyGamesResponse>
{%- when Self::Moved(result) -%}
<MakeAMoveResponse xmlns="http://www.bennedik.com/webservices/XfccBasic"><MakeAMoveResult>{{ result }}</MakeAMoveResult></MakeAMoveResponse>
{%- when Self::Fault(reason) -%}
<soap:Fault><faultcode>soap:Client</faultcode><faultstring>{{ reason }}</faultstring></soap:Fault>
{%- endmatch -%}
</soap:Body></soap:Envelope>
