<#-- The calculator's data and scripts. They build its form, so with no script there is none. -->
<#macro block calculator>
<#list calculator.scripts>
<script type="application/json" id="calculator-data">${calculator.data}</script>
<#items as path><script defer src="${root}${path}"></script></#items>
<script defer src="${root}assets/js/calculator.js"></script>
<noscript><p class="calculator-absent">These figures are for the published inputs. With JavaScript on, you can put in your own.</p></noscript>
</#list>
</#macro>
